// The page until Python takes over: progress, failure, the rules, an early press on Start.
// It keeps to old syntax, because it must be able to tell an old browser that it is too old.
(function () {
  "use strict";

  var root = document.documentElement;

  // A frame for every step of the bar would take a tenth of a quick start.
  var BAR_MILLISECONDS = 250;
  var STANDARD_SPACE = "quick-seven:";

  // `pending` marks a problem that may yet pass, so that loading can carry on from it.
  var state = { fraction: 0, problem: null, detail: "", pending: false, timer: 0, barTimer: 0 };

  var api = (window.quickSeven = {
    startPressed: false,
    isGuest: window.top !== window,
    defaultRules: "",
    credit: { text: "", url: "", logo: "" },
    drawCredit: drawCredit,
    siteUrl: "",
    offline: "no",
    updateReady: false,
    canSave: false,
    canInstall: false,
    saveCopy: function () {},
    saveOwnCopy: function () {},
    openTab: openTab,
    install: function () {},
    applyUpdate: function () {
      location.reload();
    },
    boot: {
      advance: advance,
      fail: fail,
      hasFailed: hasFailed,
      beforePython: beforePython,
      draw: draw,
      dress: dress,
      // Parts of the addresses of the game's own code, by which its failures are told from anybody else's.
      ownAddresses: [],
      isOwn: isOwn,
      space: space,
      storedSettings: storedSettings,
      // The site's own default rules, if it has any.
      defaults: null,
      // Each form of the page has its own way to read a file of `game/assets/languages`.
      readLanguageFile: null,
    },
  });

  function byId(id) {
    return document.getElementById(id);
  }

  function beforePython() {
    var phase = root.getAttribute("data-phase");
    return phase === "loading" || phase === "failed";
  }

  function hasFailed() {
    return state.problem !== null && !state.pending;
  }

  // The page holds the loader's words, beside its own.
  function message(name) {
    var element = document.querySelector('#loader-words [data-text="' + name + '"]');
    return element ? element.textContent : "";
  }

  function setText(id, text) {
    var element = byId(id);
    // An alert that is written again is read out again.
    if (element && element.textContent !== text) element.textContent = text;
  }

  // Any element may be missing still, since this runs while the page is being parsed.
  function draw() {
    if (!beforePython()) return;
    root.setAttribute("data-phase", state.problem ? "failed" : "loading");
    if (byId("progress")) byId("progress").value = state.fraction;
    if (api.startPressed && byId("start")) {
      byId("start").setAttribute("data-pressed", "");
      setText("loading-text", message("starting"));
    }
    if (state.problem) {
      setText("failure-title", message(state.problem + "-title"));
      setText("failure-text", message(state.problem) + (state.detail ? " (" + state.detail + ")" : ""));
    }
  }

  // Moves the bar, and reports `problem` unless there is more progress within `seconds`.
  function advance(fraction, seconds, problem) {
    if (hasFailed()) return;
    state.fraction = Math.max(state.fraction, fraction);
    clearTimeout(state.timer);
    state.timer = setTimeout(report, seconds * 1000, problem, "", true);
    if (state.problem) {
      state.problem = null;
      draw();
    }
    state.barTimer = state.barTimer || setTimeout(moveBar, BAR_MILLISECONDS);
  }

  function moveBar() {
    state.barTimer = 0;
    draw();
  }

  function fail(problem, detail) {
    report(problem, detail, false);
  }

  function report(problem, detail, pending) {
    // The first failure is the cause of the rest, except that damage may show only at a file's end.
    if (hasFailed() && problem !== "damaged") return;
    state.problem = problem;
    state.detail = detail;
    state.pending = pending;
    draw();
  }

  function dress() {
    if (api.isGuest) root.setAttribute("data-guest", "");
    var settings = storedSettings();
    root.setAttribute("data-theme", /^(light|dark)$/.test(settings.theme) ? settings.theme : "system");
    root.setAttribute("data-front", settings.offer_guide === false ? "today" : "pitch");
    if (byId("credit")) drawCredit(byId("credit"), api.credit.text, api.credit.url, api.credit.logo);
  }

  // Python has checked these. The logo is only ever an image, so an SVG's scripts cannot run.
  function drawCredit(place, text, url, logo) {
    function add(parent, tag, properties) {
      return parent.appendChild(Object.assign(document.createElement(tag), properties));
    }
    place.textContent = "";
    if (!place.parentNode.toggleAttribute("data-credited", Boolean(text || url || logo))) return;
    var host = url.split(/[/?#]/)[2] || "";
    var line = url ? add(place, "a", { href: url, target: "_blank", rel: "noopener" }) : add(place, "span");
    line.dir = "auto";
    if (logo) add(line, "img", { src: logo, alt: text ? "" : host });
    if (text || !logo) add(line, "span", { textContent: text || host });
  }

  // What begins this copy's keys in storage. It is the choice of `settle`, in `game/player/storage/spaces.py`.
  function space() {
    var defaults = api.boot.defaults || { space: STANDARD_SPACE };
    try {
      var listing = Object.keys(localStorage)
        .filter(RegExp.prototype.test, /^quick-seven(@[^:]*)?:addresses$/)
        .map(function (key) { return key.slice(0, -"addresses".length); })
        .filter(function (each) { return addressesOf(each).indexOf(pageOf(location.href)) >= 0; });
      if (listing.length) return listing.reduce(fresher);
      var hasPlayedHere = function (game) { return game[2] === defaults.rules; };
      var isUnclaimed = defaults.rules && !addressesOf(STANDARD_SPACE).length;
      return isUnclaimed && gamesIn(STANDARD_SPACE).some(hasPlayedHere) ? STANDARD_SPACE : defaults.space;
    } catch (error) {
      return defaults.space;
    }
  }

  function pageOf(address) {
    return address.split(/[?#]/)[0].replace(/\/index\.html/g, "/");
  }

  function addressesOf(space) {
    return (localStorage.getItem(space + "addresses") || "").split(" ").filter(Boolean).map(pageOf);
  }

  // Each as a match of when it started, and its points.
  function gamesIn(space) {
    return Object.keys(localStorage)
      .filter(function (key) { return key.indexOf(space + "game:") === 0 || key.indexOf(space + "playing:") === 0; })
      .map(function (key) { return /^\d+ \S+ (\d{1,14}) \S+ (\S+) /.exec(localStorage.getItem(key)); })
      .filter(Boolean);
  }

  function fresher(one, other) {
    var ones = gamesIn(one);
    var others = gamesIn(other);
    var lead = newest(ones) - newest(others) || ones.length - others.length || (one > other ? 1 : -1);
    return lead > 0 ? one : other;
  }

  function newest(games) {
    return games.reduce(function (latest, game) { return Math.max(latest, game[1]); }, 0);
  }

  function storedSettings() {
    try {
      return JSON.parse(localStorage.getItem(space() + "settings")) || {};
    } catch (error) {
      return {};
    }
  }

  function onClick(event) {
    var button = beforePython() && event.target.closest && event.target.closest("button");
    if (!button) return;
    if (button.id === "open-rules") showRules(true);
    if (button.id === "close-rules") showRules(false);
    if (button.id === "failure-reload") location.reload();
    if (button.id === "start") {
      api.startPressed = true;
      draw();
    }
  }

  function showRules(open) {
    var rules = byId("rules");
    if (!rules.showModal) rules.toggleAttribute("open", open);
    else if (open) rules.showModal();
    else rules.close();
  }

  // Python cannot hold a window of another origin, as this is when it is opened from a sandbox.
  function openTab(address) {
    try {
      return open(address) !== null;
    } catch (error) {
      return false;
    }
  }

  function isSupported() {
    return (
      typeof WebAssembly === "object" &&
      WebAssembly.instantiateStreaming &&
      window.HTMLDialogElement &&
      window.DecompressionStream &&
      HTMLScriptElement.supports &&
      HTMLScriptElement.supports("importmap") &&
      // Of all that the oldest supported browsers have, this came last to Chrome. The above did to the others.
      CSS.supports("color", "color-mix(in srgb, red, red)")
    );
  }

  function watchForErrors() {
    addEventListener("error", onError, true);
    addEventListener("unhandledrejection", function (event) {
      var reason = event.reason || {};
      if (isOwn(reason.message + reason.stack)) fail("crashed", reason.message);
    });
    // PyScript logs an exception in the game's start-up, and then says that it is done.
    addEventListener("py:done", fail.bind(null, "crashed", ""), true);
    // Pyodide only warns when its WebAssembly is refused, and then waits for ever.
    // The packed page's loader puts its own function in this place.
    var instantiate = (api.boot.instantiate = WebAssembly.instantiateStreaming.bind(WebAssembly));
    WebAssembly.instantiateStreaming = function (source, imports) {
      var isPython = imports && imports.wasi_snapshot_preview1 && imports["GOT.mem"];
      if (!isPython) return instantiate.apply(null, arguments);
      return api.boot.instantiate(source, imports).catch(function (error) {
        fail(error instanceof WebAssembly.CompileError ? "unsupported" : "crashed", error.message);
        throw error;
      });
    };
  }

  function onError(event) {
    if (event.target === window && isOwn(event.filename)) fail("crashed", event.message);
    if (event.target.tagName === "SCRIPT" && isOwn(event.target.src)) fail("download", event.target.src);
  }

  function isOwn(text) {
    return api.boot.ownAddresses.some(function (address) {
      return String(text).indexOf(address) >= 0;
    });
  }

  // PyScript waits on IndexedDB for a cache of packages, and so never starts where site data is
  // blocked. The game installs no packages, so until then an empty database does as well.
  function lendEmptyDatabase() {
    var real = Object.getOwnPropertyDescriptor(window, "indexedDB");
    var store = { getAllKeys: succeedWith.bind(null, []) };
    var database = {
      close: function () {},
      transaction: function () {
        return { objectStore: function () { return store; } };
      },
    };
    var empty = { open: succeedWith.bind(null, database) };
    api.boot.realDatabases = function () {
      return real.get ? real.get.call(window) : real.value;
    };
    function giveBack() {
      if (real) Object.defineProperty(window, "indexedDB", real);
      else delete window.indexedDB;
    }
    Object.defineProperty(window, "indexedDB", { configurable: true, value: empty });
    addEventListener("py:ready", giveBack, true);
  }

  function succeedWith(result) {
    var request = { result: result };
    Promise.resolve().then(function () {
      request.onsuccess({ target: request });
    });
    return request;
  }

  // With site data blocked Firefox also refuses the channel that PyScript opens for workers.
  function replaceRefusedChannel() {
    try {
      new BroadcastChannel("quick-seven:probe").close();
    } catch (error) {
      window.BroadcastChannel = function () {
        this.postMessage = this.close = this.addEventListener = function () {};
      };
    }
  }

  // Pyodide runs Python on a switched stack where it can, and there Chromium's allocation sampling can read
  // past the stack's end and crash the tab. The game never blocks on a coroutine, so it does without.
  function hideStackSwitching() {
    delete WebAssembly.Suspending;
    delete WebAssembly.Suspender;
  }

  // A page written by the browser's Save holds whatever state it was saved in.
  root.setAttribute("data-phase", "loading");
  dress();
  document.addEventListener("click", onClick);
  document.addEventListener("DOMContentLoaded", draw);
  if (!isSupported()) return fail("unsupported");
  watchForErrors();
  lendEmptyDatabase();
  replaceRefusedChannel();
  hideStackSwitching();
})();
