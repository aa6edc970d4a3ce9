#pragma once

#include <QString>

namespace wordhall {

/// Line breaks and tabs become spaces, and other control characters are left out.
QString withoutControls(QString text);

} // namespace wordhall
