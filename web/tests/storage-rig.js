// Runs in a page before its storage is opened: ways to make the browser's storage fail, and to see what it holds.

export function installRig() {
  const { open } = IDBFactory.prototype;
  const { transaction } = IDBDatabase.prototype;
  const answerTo = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  const rig = (window.rig = {
    /** The connections that the module has opened. */
    connections: [],
    wakes: 0,
    requestsToPersist: 0,
    /** The name of the error with which opening fails, if it is to. */
    openingFails: undefined,
    /** How many more writing transactions are to be aborted. */
    aborts: 0,
    aborted: 0,
    isDeaf: false,

    /** Works on the table as the released game does, through a connection that is not tampered with. */
    async useTable(use, version) {
      const opening = open.call(indexedDB, "otau", version);
      opening.onupgradeneeded = ({ oldVersion }) => oldVersion || opening.result.createObjectStore("items");
      const database = await answerTo(opening);
      const work = transaction.call(database, "items", "readwrite");
      const requests = use(work.objectStore("items"));
      await new Promise((resolve) => (work.oncomplete = resolve));
      database.close();
      return requests.map((request) => request.result);
    },

    /** The library's items in the database, by id. */
    async stored() {
      const [names, texts] = await rig.useTable((table) => [table.getAllKeys(), table.getAll()]);
      const items = names.map((name, index) => [name, texts[index]]).filter(([name]) => name.startsWith("library/"));
      return Object.fromEntries(items.map(([name, text]) => [name.slice("library/".length), text]));
    },

    /** The library's items as the game is given them, by id, or else what it is thrown. */
    shown() {
      const { listItems, readItem } = window.storage;
      const read = () => listItems("library").split("\n").filter(Boolean).map((id) => [id, readItem(`library/${id}`)]);
      return rig.thrownBy(read) ?? Object.fromEntries(read());
    },

    thrownBy(use) {
      try {
        use();
      } catch (thrown) {
        return thrown;
      }
    },

    fillLocalStorage() {
      let filling = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        const more = filling + "x".repeat(size);
        if (!rig.thrownBy(() => localStorage.setItem("filling", more))) filling = more;
      }
    },
  });

  IDBFactory.prototype.open = function (...parameters) {
    if (rig.openingFails) {
      const request = { error: new DOMException("", rig.openingFails) };
      setTimeout(() => request.onerror());
      return request;
    }
    const request = open.apply(this, parameters);
    request.addEventListener("success", () => rig.connections.push(request.result));
    return request;
  };

  IDBDatabase.prototype.transaction = function (...parameters) {
    const work = transaction.apply(this, parameters);
    if (work.mode === "readwrite" && rig.aborts > 0) {
      rig.aborts -= 1;
      work.commit = () => {};
      work.addEventListener("abort", () => (rig.aborted += 1));
      queueMicrotask(() => work.abort());
    }
    return work;
  };

  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      this.addEventListener("message", (event) => rig.isDeaf && event.stopImmediatePropagation());
    }
  };

  navigator.storage.persist = async () => {
    rig.requestsToPersist += 1;
    return false;
  };
}
