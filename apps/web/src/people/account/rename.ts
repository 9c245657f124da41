import { api } from "../../shared/server/api.ts";
import { refreshProfile } from "../../shared/server/identity.ts";

export async function rename(name: string): Promise<void> {
  await api("PATCH", "/me", { name });
  await refreshProfile();
}
