import { api } from "../server/api.ts";
import { refreshProfile } from "../server/identity.ts";

export async function rename(name: string): Promise<void> {
  await api("PATCH", "/me", { name });
  await refreshProfile();
}
