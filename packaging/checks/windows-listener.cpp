// Stands in under Wine for Windows's uiautomationcore.dll with a screen reader behind it. It writes the notifications
// that it is given to C:\spoken.txt. "rundll32 uiautomationcore.dll,Listen" asks each window for its contents, as a
// screen reader does when it starts.

#include <windows.h>

#include <array>
#include <fstream>

namespace {

BOOL CALLBACK askForContents(HWND window, LPARAM /*unused*/) {
    constexpr LPARAM rootOfTheWindow = -25;
    SendMessageW(window, WM_GETOBJECT, 0, rootOfTheWindow);
    return TRUE;
}

} // namespace

#define EXPORTED extern "C" __declspec(dllexport)

EXPORTED void CALLBACK Listen() {
    EnumWindows(askForContents, 0);
}

EXPORTED HRESULT WINAPI UiaRaiseNotificationEvent(void* /*provider*/, int /*kind*/, int /*processing*/,
                                                  const wchar_t* text, const wchar_t* /*activity*/) {
    std::array<char, 4096> bytes{};
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes.data(), bytes.size() - 1, nullptr, nullptr);
    std::ofstream("C:\\spoken.txt", std::ios::app) << bytes.data() << '\n';
    return S_OK;
}

EXPORTED BOOL WINAPI UiaClientsAreListening() {
    return TRUE;
}

// Qt uses the library only if it finds these too. On 64-bit Windows a function need not name its arguments.

EXPORTED LRESULT WINAPI UiaReturnRawElementProvider() {
    return 0;
}

EXPORTED HRESULT WINAPI UiaHostProviderFromHwnd() {
    return E_NOTIMPL;
}

EXPORTED HRESULT WINAPI UiaRaiseAutomationEvent() {
    return S_OK;
}

EXPORTED HRESULT WINAPI UiaRaiseAutomationPropertyChangedEvent() {
    return S_OK;
}
