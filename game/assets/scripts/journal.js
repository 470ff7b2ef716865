// Each space's journal. This page's is read while Python loads; `game/player/storage/journal.py` says what it is for.
(function () {
  "use strict";

  const api = window.quickSeven;
  const CHANGES = "changes";
  const PATIENCE_MILLISECONDS = 2000;
  const MOST_DROPPED_AT_ONCE = 500;

  const outcome = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  // Play needs none of this, so a database that is blocked, full or silent is done without.
  function journalOf(space) {
    async function open() {
      const request = api.boot.realDatabases().open(`${space}journal`);
      request.onupgradeneeded = () =>
        request.result.createObjectStore(CHANGES, { keyPath: "key" }).createIndex("stamp", "stamp");
      const database = await outcome(request);
      database.onversionchange = () => database.close();
      return database;
    }

    let opened = open();

    async function changes(mode) {
      const begin = (database) => database.transaction(CHANGES, mode).objectStore(CHANGES);
      // A browser may close the connection under a page that lives long.
      return opened.then(begin).catch(() => (opened = open()).then(begin));
    }

    async function append(json, dropBefore) {
      const store = await changes("readwrite");
      for (const change of JSON.parse(json)) store.put(change);
      const old = store.index("stamp").getAllKeys(IDBKeyRange.upperBound(dropBefore), MOST_DROPPED_AT_ONCE);
      for (const key of await outcome(old)) store.delete(key);
    }

    const read = changes("readonly")
      .then((store) => outcome(store.getAll()))
      .then(JSON.stringify, () => "[]")
      .then((json) => (journal.found = json));

    const journal = {
      found: "",
      wait: () => Promise.race([read, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS, "[]"))]),
      append: (json, dropBefore) => void append(json, dropBefore).catch(() => {}),
    };
    return journal;
  }

  const journals = {};
  api.journal = (space) => (journals[space] = journals[space] || journalOf(space));
  api.journal(api.boot.space());
})();
