#pragma once

#include <uv.h>

#include <memory>

namespace sotto {

/// libuv closes a handle later, on its loop, so its memory must outlive its owner.
template <typename Handle>
struct UvCloser {
    void operator()(Handle* handle) const {
        handle->data = nullptr;
        uv_close(reinterpret_cast<uv_handle_t*>(handle),
                 [](uv_handle_t* closed) { delete reinterpret_cast<Handle*>(closed); });
    }
};

/// Must be initialised on a loop at once, and die before that loop. Requests that are cancelled by
/// its death find `data` null.
template <typename Handle>
using UvHandle = std::unique_ptr<Handle, UvCloser<Handle>>;

template <typename Handle>
uv_stream_t* asStream(const UvHandle<Handle>& handle) {
    return reinterpret_cast<uv_stream_t*>(handle.get());
}

}  // namespace sotto
