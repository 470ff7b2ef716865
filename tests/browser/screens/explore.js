// Runs before the page. It gives `test_explore.py` the open screens, and the ways to act on the top one.
(seed) => {
  // Python takes its chance from here, so the same cards are dealt at every run.
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) bytes[at] = (seed = (seed * 48271) % 2147483647);
    return bytes;
  };

  let python, report;
  addEventListener("py:progress", ({ detail }) => {
    if (detail !== "Loaded interpreter") return;
    globalThis[Symbol.for("@pyscript/core")].hooks.main.onReady.add(({ interpreter }) => void (python = interpreter));
  });

  const key = (name, target = document.body) => target.dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true }));
  const after = (event) => new Promise((resolve) => addEventListener(event, resolve, { once: true }));
  const nextTask = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

  // A dialog's backdrop covers the whole window.
  const layer = () => document.elementFromPoint(1, 1)?.closest("dialog") ?? document.body;
  const controls = () => [...layer().querySelectorAll("button:enabled, select, input[type=text], textarea:read-write, [role=slider]")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && control.ariaDisabled !== "true");

  const controlOf = (id) => controls().find((control) => control.id === id);

  function fill(control, value) {
    control.value = value;
    for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
    return control;
  }

  // Cuts any show short, and lets the app finish its long work.
  async function settled() {
    do {
      await nextTask();
      if (!document.querySelector("dialog[open]")) key("Unidentified");
      while (JSON.parse(report()).isBusy) await nextTask();
    } while (document.querySelector("[data-celebrating]"));
    return JSON.parse(report());
  }

  const actions = {
    look() {},
    async back() {
      history.back();
      await after("popstate");
    },
    key,
    async link(text) {
      location.hash = text;
      await after("hashchange");
    },
    // Whatever is on the table is played at random, until its screen has gone or has no more to ask.
    async play(keys) {
      const trail = () => String(JSON.parse(report()).routes);
      const before = trail();
      for (const digit of keys) {
        if (document.documentElement.dataset.phase === "playing") key(digit);
        else controls().find((control) => control.matches(".primary"))?.click();
        await settled();
        if (trail() !== before) return;
      }
    },
    // A setting is put back, or it would hide the shortcuts or the English words from the rest of the walk.
    async use([id, share]) {
      const control = controlOf(id), before = control?.value;
      // A timer may have taken it away.
      if (!control) return;
      control.focus();
      if (control.matches("button")) control.click();
      else if (control.matches("[role=slider]")) key(share < 0.5 ? "Home" : "End", control);
      else if (control.matches("select")) fill(control, control[Math.floor(share * control.length)].value);
      else key("Enter", fill(control, Math.ceil(share * 99)));
      await settled();
      if (control.matches("[role=switch]")) controlOf(id)?.click();
      if (control.matches("select")) fill(controlOf(id), before);
    },
  };

  window.explorer = {
    attach(probe) {
      report = python.runPython(probe, { globals: python.toPy({}) });
      key("Unidentified");
    },
    async act([name, value]) {
      await actions[name](value);
      return {
        ...(await settled()),
        phase: document.documentElement.dataset.phase,
        dialogs: document.querySelectorAll("dialog[open]").length,
        crash: document.getElementById("crash-details")?.value ?? "",
        controls: controls().map((control) => ({
          id: control.id,
          words: control.matches(".primary") ? control.firstChild.textContent : "",
          isSetting: control.matches("select, [role=slider], [role=switch], [aria-pressed]"),
          destroys: control.matches(".danger"),
        })),
      };
    },
  };
}
