package statelight

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
)

// BenchmarkCrossing is the cost of a call into C that does no work.
func BenchmarkCrossing(b *testing.B) {
	for b.Loop() {
		Version()
	}
}

// BenchmarkCall is the cost of one call on the benchmark workloads, with Example 2.
func BenchmarkCall(b *testing.B) {
	evaluator := must(must(Compile(must(os.ReadFile("../../examples/example-2.yaml")))).NewEvaluator())
	shapes := []struct {
		name, size string
		want       [4]int
	}{
		{"small", "200000", [4]int{13_091, 6_525, 93_899, 86_485}},
		{"typical", "50000", [4]int{3_234, 1_684, 23_542, 21_540}},
	}
	for _, shape := range shapes {
		workload := must(exec.Command("python3", "../../benches/generate.py", shape.name, shape.size).Output())
		resources := bytes.Split(bytes.TrimSpace(workload), []byte("\n"))
		measure := func(method string, judge func(json []byte) Light) {
			b.Run(shape.name+"/"+method, func(b *testing.B) {
				var counts [4]int
				for _, resource := range resources {
					counts[judge(resource)]++
				}
				if counts != shape.want {
					b.Fatalf("the lights are %v, not %v", counts, shape.want)
				}
				b.ReportAllocs()
				for index := 0; b.Loop(); index++ {
					judge(resources[index%len(resources)])
				}
			})
		}
		measure("Light", func(json []byte) Light { return must(evaluator.Light(json)) })
		measure("Evaluate", func(json []byte) Light { return must(evaluator.Evaluate(json)).Light })
	}
}
