file(GLOB images CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" cards/*.png chips/*.png icons/*.png)
# The largest icons are for installers.
list(FILTER images EXCLUDE REGEX "holecard-(512|1024)")

# The objects go straight into each program: from a static library they would need Q_INIT_RESOURCE.
add_library(holecard_images OBJECT)
target_link_libraries(holecard_images PRIVATE Qt6::Core)
qt_add_resources(holecard_images images PREFIX / FILES ${images} OPTIONS --no-compress)

add_library(holecard_resources INTERFACE)
target_link_libraries(holecard_resources INTERFACE $<TARGET_OBJECTS:holecard_images> holecard_images)
