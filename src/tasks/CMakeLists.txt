target_sources(fewest PRIVATE batch.cpp checkpoint_file.cpp session.cpp task_set.cpp ../worker.cpp)
