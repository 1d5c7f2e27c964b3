package main

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// bundledControls checks the bundled rules as a pack's own are, and gives them as Go source.
func bundledControls(root string) (string, error) {
	problems := &problem.List{}
	var contests []*rules.Contest
	for _, entry := range source.YAML(os.DirFS(root), "rules/controls.yaml", problems).Entries() {
		contests = append(contests, scenario.ReadContest(entry.Name, entry.Value))
	}
	if found := problems.Sorted(); len(found) > 0 {
		return "", errors.New(found[0].Format(i18n.English))
	}
	const head = "package rules\n\nimport \"github.com/scenarium-site/scenarium/rules/i18n\"\n\n"
	return head + "var bundledContests = " + literal(reflect.ValueOf(contests), true) + "\n", nil
}

// literal writes a value of package rules. Inside a list or a map, Go leaves its type out.
func literal(v reflect.Value, typed bool) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer:
		if typed {
			return "&" + literal(v.Elem(), true)
		}
		return literal(v.Elem(), false)
	case reflect.Struct:
		for field, value := range v.Fields() {
			if !value.IsZero() && (value.Kind() != reflect.Map || value.Len() > 0) {
				parts = append(parts, field.Name+": "+literal(value, true))
			}
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			parts = append(parts, literal(item, false))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, fmt.Sprintf("%q: %s", key, literal(value, false)))
		}
		slices.Sort(parts)
	default:
		return fmt.Sprintf("%#v", v.Interface())
	}
	inside := strings.Join(parts, ", ")
	if len(inside) > 200 {
		inside = "\n" + strings.Join(parts, ",\n") + ",\n"
	}
	if !typed {
		return "{" + inside + "}"
	}
	return strings.ReplaceAll(v.Type().String(), "rules.", "") + "{" + inside + "}"
}
