/** A guest's trophies count, and are shown once there is an account to keep them. */
export function waitingText(count: number): string {
  if (count === 0) return "No trophies are waiting yet";
  return count === 1 ? "1 trophy is waiting for you" : `${count} trophies are waiting for you`;
}
