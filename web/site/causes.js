// Why storage failed, under the same names in every browser. The game has words for these two.

export const FULL = "QuotaExceededError";
export const REFUSED = "SecurityError";

/** @param {unknown} error */
export function causeOf(error) {
  const name = error instanceof Error ? error.name : String(error);
  return name === "NS_ERROR_DOM_QUOTA_REACHED" ? FULL : name;
}

/**
 * A browser may refuse a store by leaving it out, rather than by throwing.
 * @template Store
 * @param {Store | null | undefined} store
 */
export function allowed(store) {
  if (!store) throw REFUSED;
  return store;
}
