type Solution struct{ squares []byte }

func (s *Solution) totalNQueens(n int) int {
	s.squares = make([]byte, 3<<30)
	return len(s.squares)
}
