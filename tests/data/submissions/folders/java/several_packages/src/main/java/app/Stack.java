package app;

class Stack {
    final int top;

    Stack(int top) {
        this.top = top;
    }
}
