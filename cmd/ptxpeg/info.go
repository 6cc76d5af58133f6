package main

import (
	"encoding/json"
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

type infoCmd struct {
	JSON   bool     `help:"Print JSON, one object for each file."`
	Kernel string   `help:"Describe only this kernel and what it reaches: its symbol, its C++ name, or a part of either." placeholder:"NAME"`
	GPU    gpuFlag  `help:"Lay out parameters for this GPU, not for the file's .target. Only alignments above 16 bytes depend on it." placeholder:"sm_NN"`
	Files  []string `arg:"" name:"file" help:"PTX files, or - for standard input."`
}

func (c *infoCmd) Help() string {
	return `Examples:

  ptxpeg info kernels.ptx
  ptxpeg info --kernel saxpy kernels.ptx
  ptxpeg info --json kernels.ptx | jq '.kernels[] | {name, sharedBytes}'`
}

func (c *infoCmd) Run(app *app) error {
	return app.analyse(c.Files, func(job *job, program *analysis.Program) (err error) {
		options := analysis.InfoOptions{GPU: c.GPU.Target}
		if c.Kernel != "" {
			if options.Kernel, err = program.FindKernel(c.Kernel); err != nil {
				return err
			}
		}
		info := program.Info(options)
		if c.JSON {
			encoder := json.NewEncoder(job.out)
			encoder.SetEscapeHTML(false) // C++ names are full of < and >
			return encoder.Encode(struct {
				File string `json:"file"`
				*analysis.Info
			}{job.name, info})
		}
		infoTable{job.out}.module(job.name, info)
		if len(c.Files) > 1 {
			fmt.Fprintln(job.out)
		}
		return nil
	})
}

type gpuFlag struct{ isa.Target }

func (f *gpuFlag) UnmarshalText(text []byte) error {
	target, ok := isa.ParseTarget(string(text))
	if f.Target = target; !ok {
		return fmt.Errorf("%q is not a name like sm_90", text)
	}
	return nil
}
