// A copy of the page with other default rules. It stands alone, and knows of no site but where it is put.

const DEFAULTS_TAG = /^<meta name="quick-seven:defaults".*$/m;
const TAGS_OF_THE_SITE = /^<(link|meta) .* data-hosted>\n/gm;

function withDefaults({ before, after }, defaults) {
  const content = defaults.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const tag = `<meta name="quick-seven:defaults" content="${content}" data-own>`;
  return { before: before.replace(DEFAULTS_TAG, () => tag).replace(TAGS_OF_THE_SITE, ""), after };
}

function ownDefaultsTag() {
  return document.querySelector('meta[name="quick-seven:defaults"][data-own]');
}

// The payload of an own copy is untouched, so it still holds the shell of the page that it came from.
function ownShell(built) {
  const own = ownDefaultsTag();
  return own ? withDefaults(built, own.content) : built;
}
