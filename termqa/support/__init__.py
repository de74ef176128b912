"""What any program needs: errors, progress, caches and safe writing. Nothing here knows of terms."""
