package rules

import (
	"math"
	"slices"
)

// usualArguments is the room that is kept on the stack, as allocating takes much of a tap's time in WebAssembly.
const usualArguments = 4

// itemByItem applies f to single values or, as soon as one of them is a list, to each row of entries.
func itemByItem(args []value, f func(row []float64) float64) value {
	length := -1
	for _, arg := range args {
		if arg.list != nil {
			length = max(length, len(arg.list))
		}
	}
	row := make([]float64, len(args))
	entry := func(i int) float64 {
		for j, arg := range args {
			row[j] = arg.at(i)
		}
		return f(row)
	}
	if length < 0 {
		return value{n: entry(0)}
	}
	list := make([]float64, length)
	for i := range list {
		list[i] = entry(i)
	}
	return value{list: list}
}

func apply(op string, args []value, side seat) value {
	switch op {
	case "list":
		list := make([]float64, len(args))
		for i, arg := range args {
			list[i] = arg.n
		}
		return value{list: list}
	case "item":
		return itemByItem(args[1:], func(x []float64) float64 { return args[0].at(int(x[0]) - 1) })
	case "lookup":
		return lookUp(args[0], args[1:])
	case "held":
		return value{n: itemByItem(args, func(x []float64) float64 { return truth(x[0] == side.number()) }).sum()}
	case "running":
		total := 0.0
		return itemByItem(args, func(x []float64) float64 { total = exact(total + x[0]); return total })
	case "position":
		return value{n: nthTrue(args[0].list, args[1].n)}
	case "sum", "length", "any", "all", "last", "highest", "lowest", "streak", "repeats":
		return value{n: summarise(op, args[0])}
	}
	numbers := make([]float64, 0, usualArguments)
	for _, arg := range args {
		if arg.list != nil {
			return itemByItem(args, func(x []float64) float64 { return operate(op, x) })
		}
		numbers = append(numbers, arg.n)
	}
	return value{n: operate(op, numbers)}
}

func operate(op string, x []float64) float64 {
	switch op {
	case "+":
		return exact(x[0] + x[1])
	case "-":
		return exact(x[0] - x[1])
	case "*":
		return exact(x[0] * x[1])
	case "/":
		if x[1] == 0 {
			return 0
		}
		return min(max(x[0]/x[1], -1e12), 1e12) // left unrounded, so that 1 / 3 * 3 is 1
	case "==":
		return truth(exact(x[0]) == exact(x[1]))
	case "!=":
		return truth(exact(x[0]) != exact(x[1]))
	case "<":
		return truth(exact(x[0]) < exact(x[1]))
	case "<=":
		return truth(exact(x[0]) <= exact(x[1]))
	case ">":
		return truth(exact(x[0]) > exact(x[1]))
	case ">=":
		return truth(exact(x[0]) >= exact(x[1]))
	case "and":
		return truth(x[0] != 0 && x[1] != 0)
	case "or":
		return truth(x[0] != 0 || x[1] != 0)
	case "not":
		return truth(x[0] == 0)
	case "if":
		if x[0] != 0 {
			return x[1]
		}
		return x[2]
	case "one_of":
		return truth(slices.Contains(x[1:], x[0]))
	case "max":
		return slices.Max(x)
	case "min":
		return slices.Min(x)
	case "abs":
		return math.Abs(x[0])
	case "round_down":
		return math.Floor(exact(x[0]))
	case "round_up":
		return math.Ceil(exact(x[0]))
	}
	panic("rules: unchecked operator " + op)
}

func summarise(op string, v value) float64 {
	list := v.list
	if len(list) == 0 {
		return truth(op == "all")
	}
	switch op {
	case "length":
		return float64(len(list))
	case "any":
		return slices.Max(list)
	case "all", "lowest":
		return slices.Min(list)
	case "highest":
		return slices.Max(list)
	case "last":
		return list[len(list)-1]
	case "streak":
		longest, run := 0.0, 0.0
		for _, holds := range list {
			run = (run + 1) * holds
			longest = max(longest, run)
		}
		return longest
	case "repeats":
		for i, n := range list {
			if slices.Contains(list[:i], n) {
				return 1
			}
		}
		return 0
	}
	return v.sum()
}

func nthTrue(conditions []float64, n float64) float64 {
	for i, holds := range conditions {
		n -= holds
		if holds != 0 && n == 0 {
			return float64(i + 1)
		}
	}
	return 0
}

// lookUp takes rows as key, row, key, row…, with rising keys.
func lookUp(key value, rows []value) value {
	row := func(key float64) (found value) {
		if rows[1].list != nil {
			found.list = []float64{}
		}
		for i := 0; i < len(rows) && rows[i].n <= exact(key); i += 2 {
			found = rows[i+1]
		}
		return found
	}
	if key.list == nil {
		return row(key.n)
	}
	return itemByItem([]value{key}, func(x []float64) float64 { return row(x[0]).n })
}
