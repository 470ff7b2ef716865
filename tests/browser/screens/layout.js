// Evaluated in the page: returns what is wrong with its layout, after changing its words for a moment.
({ words, leastPixels }) => {
  const layer = [...document.querySelectorAll("dialog[open]")].find((sheet) => sheet.contains(document.activeElement));
  const top = layer ?? document.querySelector("main");
  const SLACK = 1.5;
  const faults = new Set();

  // A group's link keeps the title only for screen readers.
  const isSeen = (element) =>
    !element.closest(".spoken, option, textarea, [data-front=group] .brand") &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const name = (element) => `#${element.closest("[id]").id} “${element.textContent.trim().slice(0, 24)}”`;

  const nodes = [];
  for (const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    if (walker.currentNode.data.trim() && isSeen(walker.currentNode.parentElement)) nodes.push(walker.currentNode);
  }

  // Other languages run about a third longer than English. The game's name is the same in all of them.
  const stretch = (word) => word + word.slice(0, Math.ceil(word.length / 3)).toLowerCase();
  const hebrew = (word) => [...word].map((letter) => String.fromCharCode(0x5d0 + (letter.charCodeAt() % 27))).join("");
  const change = { plain: (word) => word, stretched: stretch, "right to left": hebrew }[words];
  const originals = nodes.map((node) => node.data);
  for (const node of nodes) if (!node.parentElement.closest("#title, kbd")) node.data = node.data.replace(/[A-Za-z]{2,}/g, change);
  const direction = document.dir;
  if (words === "right to left") document.dir = "rtl";

  // Only an ancestor that hides what overflows it can clip, and a button must hold its own words.
  const frames = new Map();
  function framesOf(element) {
    if (!element) return [];
    if (!frames.has(element)) {
      const style = getComputedStyle(element);
      const clips = (style.overflowY !== "visible" && style.display !== "inline") || element.matches("button");
      const own = clips ? [{ frame: element, bounds: element.getBoundingClientRect(), scrolls: /auto|scroll/.test(style.overflowY) }] : [];
      frames.set(element, style.position === "fixed" ? own : [...own, ...framesOf(element.parentElement)]);
    }
    return frames.get(element);
  }

  // The part of a box that can be seen without scrolling. What no scrolling would show is a fault.
  function showing(box, element) {
    let { left, right, top, bottom } = box;
    for (const { frame, bounds, scrolls } of framesOf(element)) {
      // A long name in a race or a review ends in an ellipsis, on purpose.
      if (frame.matches(".scoreboard .who, #move-chart .name")) [left, right] = [Math.max(left, bounds.left), Math.min(right, bounds.right)];
      const first = bounds.top - frame.scrollTop;
      const last = scrolls ? first + frame.scrollHeight + SLACK : bounds.bottom;
      const isOut = left < bounds.left - SLACK || right > bounds.right + SLACK || top < first - SLACK || bottom > last + SLACK;
      if (isOut) faults.add(`clipped: ${name(element)} by ${frame.id || frame.className || frame.tagName}`);
      [top, bottom] = [Math.max(top, bounds.top), Math.min(bottom, bounds.bottom)];
      if (bottom <= top || isOut) return null;
    }
    if (left < -SLACK || right > innerWidth + SLACK) faults.add(`off the screen: ${name(element)}`);
    return { left, right, top, bottom, element };
  }

  const lines = nodes.flatMap((node) => {
    const element = node.parentElement;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < leastPixels - 0.01) faults.add(`only ${size.toFixed(1)} px: ${name(element)}`);
    const range = document.createRange();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    // A line's box is taller than its ink.
    const ink = ({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 5, bottom: bottom - height / 5 });
    return [...range.getClientRects()].filter((box) => box.width).flatMap((box) => showing(ink(box), element) ?? []);
  });

  const stickyButtons = [...top.querySelectorAll("button")].filter((button) => getComputedStyle(button).position === "sticky");
  const stuck = (element) => stickyButtons.find((button) => button.contains(element));
  lines.forEach((one, index) => {
    for (const other of lines.slice(0, index)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isNotice = !one.element.closest("#notices") !== !other.element.closest("#notices");
      // The page scrolls under a button that sticks to the window's edge.
      const isAfloat = stuck(one.element) !== stuck(other.element);
      // Text that ends in an ellipsis has a box for its whole length too.
      const isElided = one.element === other.element && one.element.matches(".scoreboard .who, #move-chart .name");
      // On a tilted card, the boxes of two words of one line touch.
      const slack = one.element === other.element ? 2 * SLACK : SLACK;
      if (across > slack && down > SLACK && !isNotice && !isAfloat && !isElided) faults.add(`overlap: ${name(one.element)} and ${name(other.element)}`);
    }
  });

  const scrolled = [...top.querySelectorAll("*"), top].filter((box) => box.scrollHeight > box.clientHeight);
  const places = scrolled.map((box) => box.scrollTop);
  for (const control of top.querySelectorAll("button:enabled, input, select, [role=slider]")) {
    if (!isSeen(control)) continue;
    // Nothing may scroll during play, so the table's own controls must be in reach as they are.
    if (!control.closest("#table")) control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isInside = box.left > -SLACK && box.right < innerWidth + SLACK;
    if (!isInside || !(control.contains(hit) || hit?.closest("#notices"))) faults.add(`out of reach: ${name(control)}`);
  }
  scrolled.forEach((box, index) => (box.scrollTop = places[index]));

  const [leftHand, rightHand] = ["left", "right"].map((seat) => document.getElementById(`hand-${seat}`));
  if (leftHand?.getBoundingClientRect().x > rightHand?.getBoundingClientRect().x) faults.add("the hands changed places");

  nodes.forEach((node, index) => (node.data = originals[index]));
  document.dir = direction;
  return [...faults];
}
