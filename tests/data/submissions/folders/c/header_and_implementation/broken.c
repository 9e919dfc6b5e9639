int ways(
