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
