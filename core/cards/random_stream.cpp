#include "cards/random_stream.h"

#include <QByteArray>
#include <QCryptographicHash>
#include <QtEndian>

namespace holecard {
namespace {

std::string sha256(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toStdString();
}

std::string bigEndian(std::uint64_t number) {
    std::string bytes(sizeof number, '\0');
    qToBigEndian<quint64>(number, bytes.data());
    return bytes;
}

} // namespace

RandomStream::RandomStream(std::string_view seed, std::uint64_t shoeNumber)
    : m_prefix(sha256(seed) + bigEndian(shoeNumber)) {}

std::uint32_t RandomStream::below(std::uint32_t bound) {
    // Words past the last whole multiple of the bound would favour the low results.
    constexpr std::uint64_t wordCount = std::uint64_t{1} << 32U;
    const std::uint64_t fairWords = wordCount - (wordCount % bound);
    std::uint32_t word = nextWord();
    while (word >= fairWords) {
        word = nextWord();
    }
    return word % bound;
}

std::uint32_t RandomStream::nextWord() {
    if (const std::uint64_t block = m_wordsTaken / m_words.size(); block != m_block) {
        const std::string bytes = sha256(m_prefix + bigEndian(block));
        qFromBigEndian<quint32>(bytes.data(), std::ssize(m_words), m_words.data());
        m_block = block;
    }
    return m_words[m_wordsTaken++ % m_words.size()];
}

} // namespace holecard
