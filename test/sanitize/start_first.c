/*
 * start_first.c
 *	  Starts a preloaded AddressSanitizer before the constructor of any other library.
 *
 * Otherwise the first malloc starts it. That may happen under glibc's locale lock, which the
 * start-up takes again, and the server then hangs.
 */

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
extern void __asan_init(void);

__attribute__((constructor)) static void
start_sanitizer(void)
{
	__asan_init();
}
