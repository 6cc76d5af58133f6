import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { findServer, missingServerMessage } from "../src/server";

test("the server is found on the PATH or at a full path", async (t) => {
  const folder = await mkdtemp(path.join(tmpdir(), "ptxls with spaces-"));
  t.after(() => rm(folder, { recursive: true }));
  process.env.PATH = folder;
  assert.equal(await findServer("ptxls"), null);

  const server = path.join(folder, "ptxls");
  await writeFile(server, "", { mode: 0o755 });
  for (const setting of ["ptxls", "", server, ` ${server} `]) {
    assert.equal(await findServer(setting), server, `for ${JSON.stringify(setting)}`);
  }

  const notes = path.join(folder, "notes");
  await writeFile(notes, "");
  for (const setting of [folder, notes]) {
    assert.equal(await findServer(setting), null, `for ${setting}`);
  }
});

test("the message says what was looked for, and how to get it", () => {
  assert.match(missingServerMessage("/opt/ptxls"), /"\/opt\/ptxls" was not found.*pip install/);
  assert.match(missingServerMessage(""), /"ptxls" was not found/);
});
