package board

import "github.com/samber/lo"

func Count(n int) int { return lo.Sum([]int{n}) }
