"""An open design, and the pages, forms and fields that follow one."""
