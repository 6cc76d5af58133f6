// The extension starts ptxls and connects it to PTX and CUDA files. All knowledge of PTX is in the server.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import {
  CodeActionRequest,
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  LanguageClient,
  TextDocumentSyncKind,
  type DocumentSelector,
  type StaticFeature,
} from "vscode-languageclient/node";

import { findServer, missingServerMessage } from "./server";

const serverSetting = "ptxpeg.serverPath";

let client: LanguageClient | undefined;

/** Restarts run one after another, so that there is never more than one server. */
let restarts = Promise.resolve();

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("ptxls", { log: true });
  const restart = (): void => {
    restarts = restarts
      .then(async () => {
        await stop();
        await start(log, restart);
      })
      .catch((error: unknown) => {
        log.error(String(error)); // the client has already told the user
      });
  };
  context.subscriptions.push(
    log,
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(serverSetting)) {
        restart();
      }
    }),
  );
  restart();
}

export async function deactivate(): Promise<void> {
  await restarts;
  await stop();
}

async function start(log: vscode.LogOutputChannel, retry: () => void): Promise<void> {
  const setting = vscode.workspace.getConfiguration().get(serverSetting, "");
  const command = await findServer(setting);
  if (command === null) {
    void reportMissingServer(setting, retry); // a restart must not wait for the user's answer
    return;
  }
  client = new LanguageClient("ptxls", { command }, { documentSelector: filesIn("ptx"), outputChannel: log });
  client.registerFeature(inlineAssembly(client));
  await client.start();
}

async function stop(): Promise<void> {
  const stopping = client;
  client = undefined;
  if (stopping?.isRunning()) {
    await stopping.dispose();
  }
}

async function reportMissingServer(setting: string, retry: () => void): Promise<void> {
  const choice = await vscode.window.showErrorMessage(missingServerMessage(setting), "Try Again", "Set Path");
  if (choice === "Try Again") {
    retry();
  } else if (choice === "Set Path") {
    await vscode.commands.executeCommand("workbench.action.openSettings", serverSetting);
  }
}

/** Selects the files that can be edited, and so leaves out the old side of a diff. */
function filesIn(language: string): DocumentSelector {
  return [
    { language, scheme: "file" },
    { language, scheme: "untitled" },
  ];
}

/**
 * Sends CUDA files to the server, and asks it for their fixes. Nothing else is registered for them, so that ptxls
 * does not compete with the C++ extension as their formatter, or for their outline and colours.
 */
function inlineAssembly(client: LanguageClient): StaticFeature {
  const documentSelector = filesIn("cuda-cpp");
  return {
    initialize: ({ codeActionProvider }): void => {
      const registration = <Options>(options: Options) => ({
        id: randomUUID(),
        registerOptions: { ...options, documentSelector },
      });
      client.getFeature(DidOpenTextDocumentNotification.method).register(registration({}));
      client.getFeature(DidCloseTextDocumentNotification.method).register(registration({}));
      client
        .getFeature(DidChangeTextDocumentNotification.method)
        .register(registration({ syncKind: TextDocumentSyncKind.Incremental }));
      if (typeof codeActionProvider === "object") {
        client.getFeature(CodeActionRequest.method).register(registration(codeActionProvider));
      }
    },
    fillClientCapabilities: () => undefined,
    getState: () => ({ kind: "static" }),
    clear: () => undefined,
  };
}
