// In the packed page's head, so that it can speak for a page that is cut off anywhere after it.
// It hands each of the `CHUNK_COUNT` chunks to the loader once it is whole. They hold about `CHUNK_LENGTH`
// characters in all, by which it reports progress.
(function () {
  "use strict";

  var STALL_SECONDS = 15;
  var START_SECONDS = 60;
  // The rest of the bar is for starting Python.
  var DOWNLOAD_SHARE = 0.95;

  var boot = window.quickSeven.boot;
  var arrived = 0;
  var length = 0;
  var last = null;
  var isCredited = false;
  var observer = new MutationObserver(collect);

  function collect() {
    // As soon as it has its place, which is before that place is painted.
    if (!isCredited && document.getElementById("credit")) {
      isCredited = true;
      boot.dress();
    }
    var chunk = last ? last.nextElementSibling : document.querySelector("script[data-file]");
    // The parser may stop in the middle of an element, but not once something follows it.
    for (; chunk && chunk.nextElementSibling; chunk = chunk.nextElementSibling) {
      if (!chunk.hasAttribute("data-file")) continue;
      // The page's policy has refused a loader that is not as it was built.
      if (!boot.onChunk) return boot.fail("damaged");
      last = chunk;
      arrived += 1;
      boot.onChunk(chunk);
      length = Math.min(length + chunk.textContent.length, CHUNK_LENGTH);
      if (arrived < CHUNK_COUNT) boot.advance((DOWNLOAD_SHARE * length) / CHUNK_LENGTH, STALL_SECONDS, "stalled");
      else boot.advance(DOWNLOAD_SHARE, START_SECONDS, "slow");
    }
    if (arrived === CHUNK_COUNT) observer.disconnect();
  }

  function readDefaults() {
    var tag = document.querySelector('meta[name="quick-seven:defaults"]');
    if (!tag || !tag.content) return;
    boot.defaults = JSON.parse(tag.content);
    window.quickSeven.defaultRules = boot.defaults.rules;
    window.quickSeven.credit = boot.defaults.credit || window.quickSeven.credit;
    boot.dress();
  }

  // Under another name the page is a lone copy, and any worker or manifest beside it is somebody else's.
  // An own copy has no links to such files, under any name.
  boot.hosted =
    /^https?:$/.test(location.protocol) &&
    /\/(index\.html)?$/.test(location.pathname) &&
    document.querySelector("link[data-hosted]") !== null;
  // At once: a browser asks for the manifest as soon as the parser lets it.
  document.querySelectorAll("link[data-hosted]").forEach(function (link) {
    if (!boot.hosted) link.remove();
  });

  try {
    readDefaults();
  } catch (error) {
    boot.fail("damaged");
  }

  if (boot.hasFailed()) return;
  boot.advance(0, STALL_SECONDS, "stalled");
  observer.observe(document.documentElement, { childList: true, subtree: true });
  document.addEventListener("readystatechange", function () {
    collect();
    if (arrived < CHUNK_COUNT) boot.fail("incomplete");
  });
})();
