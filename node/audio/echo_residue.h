#pragma once

#include "audio/echo_filter.h"

namespace sotto {

/// Estimates the echo that the filter has left, and tells whether the near person is talking.
/// While they are not, the estimate is raised so far that none of the echo gets through.
class EchoResidue {
public:
    /// Takes the power spectra of what is left, of what was subtracted, and of the steady noise.
    const Bins& estimate(const EchoFilter& filter, const Bins& left, const Bins& echo,
                         const Bins& noise);

private:
    static constexpr std::size_t kBands = 8;

    Bins ringing_{};
    Bins residue_{};
    std::array<float, kBands> logLeaks_{};  ///< of the share of the echo that gets past the filter
    int nearTicks_ = 0;
    float margin_ = 1;
};

}  // namespace sotto
