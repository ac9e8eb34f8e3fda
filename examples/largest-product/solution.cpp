// Given n numbers, print the largest product of two of them. This solution has a bug.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> a(n);
    for (int &value : a) std::cin >> value;
    std::sort(a.begin(), a.end());
    long long best = a[n - 1] * a[n - 2];
    std::cout << best << "\n";
}
