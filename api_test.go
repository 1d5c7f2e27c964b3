package scenarium

import (
	"flag"
	"go/importer"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"
)

var release = flag.Bool("release", false, "add what is exported now to testdata/api.txt")

const module = "github.com/scenarium-site/scenarium/"

// What rules takes from i18n by alias is still its own to a caller.
func qualifier(p *types.Package) string { return strings.Replace(p.Name(), "i18n", "rules", 1) }

// describe leaves out the names of parameters, which no caller depends on.
func describe(t types.Type) string {
	signature, isFunction := t.(*types.Signature)
	if !isFunction {
		return types.TypeString(t, qualifier)
	}
	list := func(tuple *types.Tuple) string {
		var each []string
		for v := range tuple.Variables() {
			each = append(each, describe(v.Type()))
		}
		return "(" + strings.Join(each, ", ") + ")"
	}
	if signature.Variadic() {
		return "variadic func" + list(signature.Params()) + " " + list(signature.Results())
	}
	return "func" + list(signature.Params()) + " " + list(signature.Results())
}

func featuresOfType(name string, t types.Type) (features []string) {
	if fields, isStruct := t.Underlying().(*types.Struct); isStruct {
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Exported() {
				features = append(features, strings.TrimSpace(name+"."+field.Name()+" "+describe(field.Type())+" "+fields.Tag(i)))
			}
		}
	} else {
		features = append(features, name+" is "+describe(t.Underlying()))
	}
	if types.Comparable(t) {
		features = append(features, name+" is comparable")
	}
	for prefix, receiver := range map[string]types.Type{"": t, "*": types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				features = append(features, prefix+name+"."+method.Obj().Name()+" "+describe(method.Type()))
			}
		}
	}
	return features
}

func featuresOf(p *types.Package) (features []string) {
	for _, id := range slices.DeleteFunc(p.Scope().Names(), func(id string) bool { return !token.IsExported(id) }) {
		name := p.Name() + "." + id
		switch object := p.Scope().Lookup(id).(type) {
		case *types.TypeName:
			features = append(features, name+" is a type")
			features = append(features, featuresOfType(name, object.Type())...)
		case *types.Const:
			features = append(features, name+" "+describe(object.Type())+" = "+object.Val().ExactString())
		default:
			features = append(features, name+" "+describe(object.Type()))
		}
	}
	return features
}

func TestTheReleasedAPIIsStillThere(t *testing.T) {
	var now []string
	sources := importer.ForCompiler(token.NewFileSet(), "source", nil)
	for _, path := range []string{"rules", "rules/campaign", "rules/tournament"} {
		p, err := sources.Import(module + path)
		if err != nil {
			t.Fatal(err)
		}
		now = append(now, featuresOf(p)...)
	}
	released, err := os.ReadFile("testdata/api.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(released)) {
		if !slices.Contains(now, strings.TrimSpace(line)) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	if *release && !t.Failed() {
		slices.Sort(now)
		if err := os.WriteFile("testdata/api.txt", []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
