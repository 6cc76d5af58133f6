// This file starts code-server with the packaged extension, and opens it in headless Chromium.

import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { TestContext } from "node:test";
import { chromium, type Page } from "playwright-core";
import which from "which";

export interface Editor {
  page: Page;
  /** An empty folder on the editor's PATH. No other folder there has ptxls. */
  bin: string;
  /** Changes settings, as a user does by editing their settings file. */
  configure: (settings: Record<string, string>) => Promise<void>;
}

const userSettings = {
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Default Dark Modern",
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "[ptx]": { "editor.codeActionsOnSave": { "source.fixAll.ptxls": "explicit" } },
};

/** Opens an editor on a folder with those files. Everything is stopped and removed when the test ends. */
export async function openEditor(t: TestContext, files: Record<string, string>): Promise<Editor> {
  const root = await mkdtemp(path.join(tmpdir(), "ptxpeg-vscode-"));
  const write = async (name: string, text: string): Promise<void> => {
    await mkdir(path.dirname(path.join(root, name)), { recursive: true });
    await writeFile(path.join(root, name), text);
  };
  const project = path.join(root, "project");
  const bin = path.join(root, "bin");
  await mkdir(bin);
  await write("data/User/settings.json", JSON.stringify(userSettings));
  await write("data/Machine/settings.json", "{}");
  for (const [name, text] of Object.entries(files)) {
    await write(path.join("project", name), text);
  }

  const password = randomUUID();
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const env = {
    ...process.env,
    PATH: [bin, ...folders.filter((folder) => !existsSync(path.join(folder, "ptxls")))].join(path.delimiter),
    PASSWORD: password,
    EXTENSIONS_GALLERY: "{}", // so that it asks no marketplace
    VSCODE_CLI: "1", // so that it keeps this PATH, and does not ask a login shell
    XDG_CONFIG_HOME: root,
    XDG_DATA_HOME: root,
  };
  const codeServer = await which(process.env.CODE_SERVER ?? "code-server");
  const dataFlags = ["--user-data-dir", path.join(root, "data")];
  execFileSync(codeServer, [...dataFlags, "--install-extension", path.resolve("ptxpeg.vsix")], { env });

  const browser = await chromium.launch({
    executablePath: await which(process.env.CHROMIUM ?? "chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const flags = ["--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  const server = spawn(codeServer, [...dataFlags, ...flags, project], {
    env,
    detached: true, // it gets a process group, so that its children can be stopped with it
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(async () => {
    await browser.close();
    if (server.pid !== undefined && server.exitCode === null) {
      process.kill(-server.pid);
      await once(server, "exit");
    }
    await rm(root, { recursive: true, maxRetries: 5 });
  });

  const address = await addressIn(server.stdout);
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 } });
  page.setDefaultTimeout(120_000); // the editor starts slowly on a busy machine
  await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
  await page.goto(address);
  await page.locator("input[type=password]").fill(password);
  await page.keyboard.press("Enter");
  return { page, bin, configure: (settings) => write("data/Machine/settings.json", JSON.stringify(settings)) };
}

async function addressIn(log: Readable): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = /HTTP server listening on (\S+)/.exec(line)?.[1];
    if (address !== undefined) {
      return address;
    }
  }
  throw new Error("code-server ended before it listened");
}
