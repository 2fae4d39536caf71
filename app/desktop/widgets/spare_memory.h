#pragma once

namespace holecard {

// GNU's C library keeps the most memory that was ever needed, unless it is told otherwise. Elsewhere these do nothing.

/// For the launch, when fresh memory for each picture would cost as much as decoding it.
void reuseFreedPictures();
/// After the launch. Otherwise each thread that has read a card keeps the room for it.
void keepNoFreedPictures();
/// Once the event loop runs again, by when whatever is being destroyed has gone.
void returnSpareMemorySoon();

} // namespace holecard
