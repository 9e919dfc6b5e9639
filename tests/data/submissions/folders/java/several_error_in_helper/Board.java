import com.google.common.collect.ImmutableList;

class Board {
    static int count(int n) {
        return ImmutableList.of(n).size();
    }
}
