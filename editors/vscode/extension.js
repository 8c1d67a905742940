const { workspace } = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

let client;

exports.activate = () => {
  const command = workspace.getConfiguration('wick').get('path');
  const documentSelector = ['file', 'untitled'].map((scheme) => ({ scheme, language: 'python' }));
  client = new LanguageClient('wick', 'Wick', { command, args: ['lsp'] }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
