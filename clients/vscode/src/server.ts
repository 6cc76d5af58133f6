import which from "which";

/** Returns the program that the setting names, or null if there is no such executable file. */
export function findServer(setting: string): Promise<string | null> {
  return which(commandOf(setting), { nothrow: true });
}

export function missingServerMessage(setting: string): string {
  return (
    `The PTX language server "${commandOf(setting)}" was not found. ` +
    'In a checkout of ptxpeg, run "pip install ./clients/python" or "go install ./cmd/ptxls". ' +
    "If that does not put ptxls on the PATH, set its full path."
  );
}

/** Clearing the setting's text box leaves an empty string, which means the default. */
function commandOf(setting: string): string {
  return setting.trim() || "ptxls";
}
