#pragma once

#include <QString>

/// The two families that the program carries. The first call loads both, and needs the application.
namespace holecard::typefaces {

/// On another thread. The first use of a typeface waits for that list.
void listSystemFontsAhead();

/// Inter, in regular, semibold and bold.
QString text();
/// Linux Libertine, in bold.
QString display();

} // namespace holecard::typefaces
