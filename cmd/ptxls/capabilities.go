package main

import (
	"slices"

	"go.lsp.dev/protocol"
)

// clientSupport lists the optional parts of the protocol that the editor has said it understands.
// Symbols and completions need no entry for their kinds, because the server uses only those that every editor has.
type clientSupport struct {
	markdownHover      bool
	parameterOffsets   bool // a signature's parameter can be a range of its label
	nestedSymbols      bool
	relatedInformation bool
	codeActions        bool // a code action can hold an edit, and not only a command
	preferredActions   bool
	prepareRename      bool
	versionedEdits     bool    // a workspace edit can name the version that it applies to
	maxFolds           *uint32 // nil if there is no limit
}

func clientSupportOf(capabilities protocol.ClientCapabilities) clientSupport {
	text := valueOf(capabilities.TextDocument)
	signatures := valueOf(valueOf(text.SignatureHelp).SignatureInformation)
	actions := valueOf(text.CodeAction)
	return clientSupport{
		markdownHover:      slices.Contains(valueOf(text.Hover).ContentFormat, protocol.MarkupKindMarkdown),
		parameterOffsets:   valueOf(valueOf(signatures.ParameterInformation).LabelOffsetSupport),
		nestedSymbols:      valueOf(valueOf(text.DocumentSymbol).HierarchicalDocumentSymbolSupport),
		relatedInformation: valueOf(valueOf(text.PublishDiagnostics).RelatedInformation),
		codeActions:        actions.CodeActionLiteralSupport.CodeActionKind.ValueSet != nil,
		preferredActions:   valueOf(actions.IsPreferredSupport),
		prepareRename:      valueOf(valueOf(text.Rename).PrepareSupport),
		versionedEdits:     valueOf(valueOf(valueOf(capabilities.Workspace).WorkspaceEdit).DocumentChanges),
		maxFolds:           valueOf(text.FoldingRange).RangeLimit,
	}
}

// valueOf dereferences an optional capability. It returns the zero value for one that the editor left out.
func valueOf[T any](optional *T) (value T) {
	if optional != nil {
		value = *optional
	}
	return value
}

// serverCapabilities returns what the server offers to an editor.
func serverCapabilities(supports clientSupport) protocol.ServerCapabilities {
	const yes = protocol.Boolean(true)
	capabilities := protocol.ServerCapabilities{
		TextDocumentSync:           &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental)},
		CompletionProvider:         &protocol.CompletionOptions{TriggerCharacters: []string{".", "%", "$", ":", "@"}},
		SignatureHelpProvider:      &protocol.SignatureHelpOptions{TriggerCharacters: []string{" ", "\t", ","}},
		SemanticTokensProvider:     &protocol.SemanticTokensOptions{Legend: legend(), Full: yes, Range: yes},
		DefinitionProvider:         yes,
		DocumentFormattingProvider: yes,
		DocumentHighlightProvider:  yes,
		DocumentSymbolProvider:     yes,
		FoldingRangeProvider:       yes,
		HoverProvider:              yes,
		ReferencesProvider:         yes,
		RenameProvider:             yes,
	}
	if supports.prepareRename {
		capabilities.RenameProvider = &protocol.RenameOptions{PrepareProvider: new(true)}
	}
	if supports.codeActions {
		kinds := []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, fixAllKind}
		capabilities.CodeActionProvider = &protocol.CodeActionOptions{CodeActionKinds: kinds}
	}
	return capabilities
}
