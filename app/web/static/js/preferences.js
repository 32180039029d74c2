// Choices that belong to this browser. Everything worth keeping is on the server.

export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`randori.${key}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`randori.${key}`, JSON.stringify(value));
  } catch {
    // A private window may refuse storage, and the page works without it.
  }
}

/** For work in hand: each tab keeps its own, and a new tab begins from the latest of any. */
export function recallInTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`randori.${key}`)) ?? recall(key);
  } catch {
    return recall(key);
  }
}

export function rememberInTab(key, value) {
  remember(key, value);
  try {
    sessionStorage.setItem(`randori.${key}`, JSON.stringify(value));
  } catch {
    // As above.
  }
}
