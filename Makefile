# "make test" needs only Go. The targets that run other programs take their paths from these.
PTXAS     ?= ptxas
CUOBJDUMP ?= cuobjdump
NVIM      ?= nvim
PYTHON    ?= python3
CORPUS    ?= testdata/corpus
FILES     ?= testdata/large/*.ptx
SEED      ?= 1
FUZZTIME  ?= 1m

.PHONY: build generate test lint bench speed profile fuzz differ cubins editor python vsix vscode vscode-browser

build: ## build ./ptxpeg and ./ptxls
	go build -o . ./cmd/ptxpeg ./cmd/ptxls

generate: ## write all that comes from ptx.peg, and api.txt; with BREAK=1 that may lose names
	go run ./internal/tools/generate $(if $(BREAK),-break)
	go run ./internal/tools/jsonschema

test: ## -pgo off spares a second build of everything, for the command
	go test -pgo off ./...

lint:
	@unformatted=$$(find . -name node_modules -prune -o -name '*.go' -exec gofmt -l {} +); test -z "$$unformatted" || { echo "not gofmt-ed: $$unformatted"; exit 1; }
	go vet -pgo off ./...
	go tool staticcheck ./...

bench: ## time the library and the command
	go test -p 1 -run '^$$' -bench . -benchtime 0.5s ./...

speed: build ## time whole processes, side by side with the front end of ptxas
	go run ./internal/tools/speed -ptxpeg ./ptxpeg -ptxas $(PTXAS) $(FILES)

profile: ## record the profile that the compiler optimises the command by
	go test -pgo off -trimpath -run '^$$' -bench Profile -benchtime 20s -cpuprofile cmd/ptxpeg/default.pgo -o /dev/null ./cmd/ptxpeg

fuzz: ## run each fuzz test for FUZZTIME
	grep -r --exclude-dir=node_modules --include='*_test.go' -o '^func Fuzz[A-Za-z]*' . | while IFS=: read file test; do \
		go test -run '^$$' -fuzz "^$${test#func }$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1x "$$(dirname "$$file")" || exit; \
	done

differ: ## list generated statements on which check and ptxas disagree
	go run ./internal/tools/differ -ptxas $(PTXAS) -seed $(SEED)

cubins: ## compare info and extract with what ptxas assembles
	go run ./internal/tools/cubincheck -corpus $(CORPUS) -ptxas $(PTXAS) -cuobjdump $(CUOBJDUMP)

editor: build ## drive ptxls through Neovim
	PATH="$(CURDIR):$$PATH" $(NVIM) --clean --headless -n -l cmd/ptxls/testdata/neovim.lua

python: ## install the Python package and Triton in a temporary virtual environment, and lint and test it there
	venv=$$(mktemp -d) && trap 'rm -rf "$$venv"' EXIT && $(PYTHON) -m venv "$$venv" && cd clients/python && \
		PATH="$$venv/bin:$$PATH" && pip install --quiet '.[dev]' 'triton==3.9.*; sys_platform == "linux"' && \
		ruff format --check && ruff check && mypy && pytest

VSCODE = clients/vscode

$(VSCODE)/node_modules: $(VSCODE)/package-lock.json
	cd $(VSCODE) && npm ci --ignore-scripts --no-audit --no-fund && touch node_modules

vsix: $(VSCODE)/node_modules ## build the VS Code extension, as clients/vscode/ptxpeg.vsix
	cd $(VSCODE) && npm run package

vscode: vsix ## build, lint and test the VS Code extension
	cd $(VSCODE) && npm run lint && npm test

vscode-browser: build vsix ## drive the extension in code-server and Chromium; CODE_SERVER and CHROMIUM may name them
	cd $(VSCODE) && npm run test:browser
