/*
 * pages.h
 *	  Asking for huge pages behind a large allocation.
 */
#ifndef METRICS_PAGES_H
#define METRICS_PAGES_H

#include <sys/mman.h>
#include <unistd.h>

#define MIN_HUGE_PAGE_BYTES (4 << 20)

/* Taking a large array from the kernel in small pages costs about as much as sorting it. */
static inline void
advise_huge_pages(void *start, size_t bytes)
{
#ifdef MADV_HUGEPAGE
	size_t into_page = (uintptr_t) start % sysconf(_SC_PAGESIZE);

	if (bytes >= MIN_HUGE_PAGE_BYTES)
		(void) madvise((char *) start - into_page, bytes + into_page, MADV_HUGEPAGE);
#endif
}

#endif
