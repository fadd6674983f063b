// The runtime functions that a TVM module reaches through a global of the same name with two underscores before it.
// Define SLOT(function) and include this.
SLOT(TVMAPISetLastError)
SLOT(TVMBackendAllocWorkspace)
SLOT(TVMBackendFreeWorkspace)
SLOT(TVMBackendGetFuncFromEnv)
SLOT(TVMBackendParallelBarrier)
SLOT(TVMBackendParallelLaunch)
SLOT(TVMFFIEnvModLookupFromImports)
SLOT(TVMFFIErrorSetRaisedFromCStr)
SLOT(TVMFFIFunctionCall)
SLOT(TVMFFIHandleInitOnce)
SLOT(TVMFuncCall)
