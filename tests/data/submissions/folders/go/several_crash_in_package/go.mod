module example.com/queens

go 1.21
