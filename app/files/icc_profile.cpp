#include "app/files/icc_profile.h"

#include <cmath>
#include <lcms2.h>
#include <memory>

namespace lw {
namespace {

/// libvips takes the errors of lcms' global context for its own, so this has another.
class OpenedProfile {
public:
    explicit OpenedProfile(const QByteArray& bytes)
        : context_(cmsCreateContext(nullptr, nullptr), cmsDeleteContext),
          profile_(bytes.isEmpty() ? nullptr
                                   : cmsOpenProfileFromMemTHR(context_.get(), bytes.data(), bytes.size()),
                   cmsCloseProfile)
    {
    }

    cmsHPROFILE handle() const { return profile_.get(); }

private:
    std::unique_ptr<std::remove_pointer_t<cmsContext>, decltype(&cmsDeleteContext)> context_;
    std::unique_ptr<void, decltype(&cmsCloseProfile)> profile_;
};

} // namespace

bool isSoundProfile(const QByteArray& profile)
{
    return OpenedProfile(profile).handle() != nullptr;
}

bool hasToneCurve(const QByteArray& profile)
{
    const OpenedProfile opened(profile);
    if (!opened.handle())
        return false;
    const bool isGray = cmsGetColorSpace(opened.handle()) == cmsSigGrayData;
    const auto* curve = static_cast<const cmsToneCurve*>(
        cmsReadTag(opened.handle(), isGray ? cmsSigGrayTRCTag : cmsSigGreenTRCTag));
    return curve && std::abs(cmsEvalToneCurveFloat(curve, 0.5f) - 0.5f) > 0.05f;
}

} // namespace lw
