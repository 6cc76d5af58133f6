# "make test" needs only Go. The targets that compare with NVIDIA's tools take their paths from these.
PTXAS     ?= ptxas
CUOBJDUMP ?= cuobjdump
CORPUS    ?= testdata/corpus
SEED      ?= 1
FUZZTIME  ?= 1m

.PHONY: build generate test lint bench speed fuzz differ cubins

build: ## build ./ptxpeg
	go build -o ptxpeg ./cmd/ptxpeg

generate: ## write all that comes from ptx.peg, and api.txt; with BREAK=1 that may lose names
	go run ./internal/tools/generate $(if $(BREAK),-break)

test:
	go test ./...

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "not gofmt-ed: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...

bench: ## time the library and the command
	go test -p 1 -run '^$$' -bench . -benchtime 0.5s ./...

speed: build ## time whole processes, side by side with the front end of ptxas
	go run ./internal/tools/speed -ptxpeg ./ptxpeg -ptxas $(PTXAS) testdata/large/*.ptx

fuzz:
	go test -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZTIME) -fuzzminimizetime 100x ./parser
	go test -run '^$$' -fuzz FuzzFormat -fuzztime $(FUZZTIME) -fuzzminimizetime 100x ./printer
	go test -run '^$$' -fuzz FuzzDecode -fuzztime $(FUZZTIME) -fuzzminimizetime 100x ./astjson

differ: ## list generated statements on which check and ptxas disagree
	go run ./internal/tools/differ -ptxas $(PTXAS) -seed $(SEED)

cubins: ## compare info and extract with what ptxas assembles
	go run ./internal/tools/cubincheck -corpus $(CORPUS) -ptxas $(PTXAS) -cuobjdump $(CUOBJDUMP)
