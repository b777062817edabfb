sotto_layer(route SOURCES router.cpp USES link)
