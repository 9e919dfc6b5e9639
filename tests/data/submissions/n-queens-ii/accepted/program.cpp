#include <bits/stdc++.h>
using namespace std;
#define int long long

static int count(int unused, int left, int right) {
    int total = unused == 0 ? 1 : 0;
    for (int open = unused & ~(left | right); open != 0; open &= open - 1) {
        int bit = open & -open;
        total += count(unused ^ bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

signed main() {
    int n;
    cin >> n;
    cout << count((1 << n) - 1, 0, 0) << endl;
}
