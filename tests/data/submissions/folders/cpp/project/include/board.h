struct Board {
    explicit Board(int n);
    int count() const;
    int row;
};
