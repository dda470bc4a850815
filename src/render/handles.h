// Owners for the handles of Cairo and GLib.
#pragma once

#include <cairo.h>
#include <glib-object.h>

#include <memory>
#include <string>

#include "base/fault.h"

namespace mazebook {

template <auto release>
struct Releaser {
    template <typename T>
    void operator()(T* handle) const {
        release(handle);
    }
};

template <typename T, auto release>
using Handle = std::unique_ptr<T, Releaser<release>>;

template <typename T>
using Object = Handle<T, g_object_unref>;

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Context = Handle<cairo_t, cairo_destroy>;
using FontOptions = Handle<cairo_font_options_t, cairo_font_options_destroy>;

// The place where a GLib call leaves its error.
class ErrorSlot {
public:
    ErrorSlot() = default;
    ErrorSlot(const ErrorSlot&) = delete;
    ErrorSlot& operator=(const ErrorSlot&) = delete;
    ~ErrorSlot() { g_clear_error(&error_); }

    GError** out() { return &error_; }
    std::string message() const { return error_ != nullptr ? g_strstrip(error_->message) : "unknown fault"; }

private:
    GError* error_ = nullptr;
};

// Puts a context's transform, colour and line style back at the end of a scope.
class SavedState {
public:
    explicit SavedState(cairo_t* cr) : cr_(cr) { cairo_save(cr_); }
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;
    ~SavedState() { cairo_restore(cr_); }

private:
    cairo_t* cr_;
};

// A write callback for Cairo whose closure is a std::string.
inline cairo_status_t append_bytes(void* closure, const unsigned char* bytes, unsigned int count) noexcept {
    try {
        static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(bytes), count);
    } catch (const std::exception&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
    return CAIRO_STATUS_SUCCESS;
}

inline void check_cairo(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw Failure(std::string("drawing failed: ") + cairo_status_to_string(status));
    }
}

}  // namespace mazebook
