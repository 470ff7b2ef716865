// The typeface comes in the payload, so the first screen is painted without waiting for it.

function loadTypeface() {
  for (const [file, family, weight, unicodeRange] of BUILD.faces) {
    readFile(file)
      .then((bytes) => document.fonts.add(new FontFace(family, bytes, { weight, unicodeRange })))
      // The device's own fonts will do.
      .catch(() => {});
  }
}
