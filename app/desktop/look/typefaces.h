#pragma once

#include <QString>

#include <future>

/// The two families that the program carries. The first call loads both, and needs the application.
namespace holecard::typefaces {

/// Fontconfig reads its many files of settings on another thread, while Qt opens the display. Elsewhere it does
/// nothing.
[[nodiscard]] std::future<void> startFontconfig();
/// On another thread. The first use of a typeface waits for that list.
void listSystemFontsAhead();

/// Inter, in regular, semibold and bold.
QString text();
/// Linux Libertine, in bold.
QString display();

} // namespace holecard::typefaces
