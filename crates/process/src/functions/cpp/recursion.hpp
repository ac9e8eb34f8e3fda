// LeetCode's compiler has C++23's `[&](this auto&& self, ...)`. For one that lacks it, the lambda is
// wrapped in an object that passes itself first.
#ifdef __cpp_explicit_this_parameter
#define SHARKFUZZ_LAMBDA
#define SHARKFUZZ_THIS this
#else
#include <utility>
#define SHARKFUZZ_LAMBDA sharkfuzz_wrapper() +
#define SHARKFUZZ_THIS

template <class Lambda> struct sharkfuzz_recursive {
    mutable Lambda lambda;

    // A return type is deduced within the outermost call, so the inner calls are another function.
    struct inner {
        Lambda &lambda;

        template <class... Arguments> decltype(auto) operator()(Arguments &&...arguments) const {
            return lambda(*this, std::forward<Arguments>(arguments)...);
        }
    };

    template <class... Arguments> decltype(auto) operator()(Arguments &&...arguments) const {
        const inner self{lambda};
        return lambda(self, std::forward<Arguments>(arguments)...);
    }
};

struct sharkfuzz_wrapper {
    template <class Lambda> sharkfuzz_recursive<Lambda> operator+(Lambda lambda) const {
        return {std::move(lambda)};
    }
};
#endif
